# The shipped modes, in the order of the home screen. A family stands where its first mode does.
modes:
  classic:
    title: Classic
    description: From gentle to unbeatable
    game: {type: mnk}
    opponents: [random, weak, sleepy, textbook, strong, mcts, expert, perfect]
    ladder: [random, drowsy, dozy, weak, alert, perfect]
    preview: a1 c1 b2 c3
    lab:
      compare: [textbook, minimax, alphabeta, mcts]
      watch: [mcts, textbook]
      tree: [alphabeta]
      audit: [strong]
      arena: [random, weak, textbook, mcts_100, perfect]
  rigged:
    title: Rigged
    description: You cannot win.
    game: {type: mnk}
    tricks: true
    opponents: [cheater, showman]
    season:
      - chapter_breeze
      - chapter_nudge
      - chapter_cat
      - chapter_referee
      - chapter_slide
      - chapter_theft
      - chapter_storm
      - chapter_finale
    prank: [chapter_nudge, chapter_cat, chapter_storm]
    precautions:
      window: {title: Shut the window, description: No wind, stops: [wind]}
      cat: {title: Put the cat out, description: No cat, stops: [cat]}
      glue: {title: Glue the marks down, description: "No nudge, theft or swap", stops: [nudge, steal, swap]}
      torch: {title: Bring a torch, description: No blackout, stops: [blackout]}
      table: {title: Bolt the table down, description: No slope and no earthquake, stops: [slide, earthquake]}
      referee: {title: Send the referee home, description: No video review, stops: [referee]}
      rules: {title: Read the rules aloud, description: "One mark a turn, on the board", stops: [triple_speed, outside]}
    challenges:
      gust: {title: Win with one gust of wind, tricks: [wind], turns: 3}
      theft: {title: Win with one theft, tricks: [steal], turns: 2}
      swap: {title: Win by changing sides, moves: a2 a1, tricks: [swap], turns: 2}
      cat: {title: Win with the cat, moves: b2, tricks: [cat], turns: 2}
      slope: {title: Win by tilting the table, moves: a1 a2 b3 b2, tricks: [slide], turns: 2}
    lab: {compare: [perfect, cheater, showman], tree: [alphabeta], audit: [cheater]}
    preview: b2 triple_speed:+a1+b1 c1
  weighted_small:
    title: Weighted
    family: weighted
    description: No line? The higher sum wins
    game: {type: weighted, deal: digits, head_start: 12}
    opponents: [random, weak, sleepy, perfect]
    ladder: [random, drowsy, dozy, sleepy, alert, perfect]
    preview: b2 b1 a3
    lab: {compare: [textbook, alphabeta, mcts, perfect], tree: [alphabeta]}
  weighted:
    title: Three digits
    description: Harder sums
    game: {type: weighted}
    opponents: [random, weak, sleepy, perfect]
    ladder: [random, drowsy, dozy, sleepy, alert, perfect]
    default: perfect
    preview: b2 b1 a3
    lab: {compare: [textbook, alphabeta, mcts, perfect], tree: [alphabeta]}
  stacking:
    title: Stacking
    description: Big pieces swallow small ones
    game: {type: stacking}
    opponents: [random, casual, sharp, perfect]
    ladder: [random, careless, casual, sharp, keen, perfect]
    preview: Lb2 Ma1 Sc2 Lc3
    lab: {compare: [casual, alphabeta, mcts, perfect], tree: [mcts_100]}
  ultimate:
    title: Ultimate
    description: Nine boards in one
    game: {type: ultimate}
    opponents: [random, mcts_100, mcts, perfect]
    ladder: [random, mcts_10, mcts_100, mcts, perfect]
    preview: d4 b2 e4 e2 f4 h2 g7
    lab: {compare: [alphabeta, mcts_100, mcts, perfect], tree: [mcts_100], audit: [mcts_10], arena: [random, mcts_10, mcts_100]}
  gomoku:
    title: Gomoku
    description: Five in a row on 15×15
    game: {type: mnk, width: 15, height: 15, line: 5}
    opponents: [gomoku_newcomer, gomoku_pupil, gomoku_regular, instinctive, thoughtful, perfect]
    ladder: [gomoku_newcomer, gomoku_pupil, gomoku_regular, instinctive, thoughtful, perfect]
    preview: h8 i7 g7 i9 i8 g8 f6 j8 g9
    lab: {compare: [alphabeta, mcts, instinctive, perfect], tree: [mcts_100], audit: [weak], arena: [random, weak, instinctive]}
  four:
    title: Four
    family: gomoku
    description: In a row, on 5×5
    game: {type: mnk, width: 5, height: 5, line: 4}
    opponents: [random, textbook, weak, expert, mcts, perfect]
    ladder: [random, drowsy, weak, erratic, perfect]
    preview: c3 b2 d2 b4 c2 d3
    lab: {compare: [textbook, alphabeta, mcts, perfect], tree: [alphabeta], audit: [textbook], arena: [random, weak, textbook, mcts_100]}
  misere:
    title: Misère
    family: classic
    description: A line loses
    game: {type: mnk, misere: true}
    opponents: [random, sleepy, mcts, perfect]
    ladder: [random, drowsy, dozy, sleepy, alert, perfect]
    preview: b2 a1 c3 c1
    lab: {compare: [minimax, alphabeta, mcts, perfect], tree: [alphabeta], audit: [sleepy]}
  infinite:
    title: Infinite
    description: Your oldest mark vanishes
    game: {type: variant, marks: 3}
    opponents: [random, weak, sleepy, mcts_100, perfect]
    ladder: [random, drowsy, dozy, sleepy, alert, perfect]
    preview: c2 c3 a3 a2 b1 b2
    lab: {compare: [weak, alphabeta, mcts_100, perfect], tree: [mcts_100], audit: [weak], arena: [random, weak, sleepy, perfect]}
  morris:
    title: Morris
    family: infinite
    description: Three marks that slide
    game: {type: variant, marks: 3, then: step}
    opponents: [random, weak, sleepy, mcts_100, perfect]
    ladder: [random, drowsy, dozy, sleepy, alert, perfect]
    preview: b2 a1 c1 a3 a2 c2
    lab: {compare: [weak, alphabeta, mcts_100, perfect], tree: [mcts_100], audit: [weak], arena: [random, weak, sleepy, perfect]}
  drop:
    title: Drop four
    description: The discs fall
    game: {type: variant, width: 7, height: 6, line: 4, gravity: true}
    opponents: [random, mcts_10, weak, mcts_100, thoughtful, perfect]
    ladder: [random, mcts_10, weak, mcts_100, thoughtful, perfect]
    preview: d6 d5 c6 e6 e5 c5 d4
    lab: {compare: [weak, alphabeta, mcts, perfect], tree: [mcts_100], audit: [weak], arena: [random, weak, mcts_100]}
  cube:
    title: Cube
    description: Lines through four layers
    game: {type: variant, width: 4, height: 4, layers: 4, line: 4}
    opponents: [random, weak, erratic, instinctive, perfect]
    ladder: [random, weak, erratic, instinctive, perfect]
    preview: a1 c2 b6 a7 c11 d9
    lab: {compare: [weak, alphabeta, instinctive, perfect], tree: [mcts_100], audit: [weak], arena: [random, weak, instinctive]}
  custom:
    title: Invent a game
    description: Your own board and rules
    game: {type: variant, width: 4, height: 4, line: 3}
    custom: true
    opponents: [random, weak, sleepy, mcts, perfect]
    ladder: [random, drowsy, dozy, sleepy, alert, perfect]
    preview: b2 c2 c3
  rigged_weighted:
    title: Rigged weighted
    family: rigged
    description: Do the sums. It will not help.
    game: {type: weighted}
    tricks: true
    opponents: [cheater, showman]
    lab: {compare: [perfect, cheater, showman], tree: [alphabeta], audit: [cheater]}
    preview: a1 b2 c3 triple_speed:+c1 a3
  rigged_five:
    title: Rigged 5×5
    family: rigged
    description: More room, the same result
    game: {type: mnk, width: 5, height: 5, line: 4}
    tricks: true
    opponents: [cheater, showman]
    lab: {compare: [perfect, cheater, showman], tree: [alphabeta], audit: [cheater]}
    default: showman
    preview: c3 b2 d4 triple_speed:+c2+d2 e2
