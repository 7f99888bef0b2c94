# The shipped modes, in the order of the home screen.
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
    description: You cannot win. Try anyway.
    game: {type: mnk}
    tricks: true
    opponents: [cheater, showman]
    preview: b2 triple_speed:+a1+b1 c1
  weighted:
    title: Weighted
    description: No line? The higher sum wins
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
  rigged_weighted:
    title: Rigged weighted
    description: Do the sums. It will not help.
    game: {type: weighted}
    tricks: true
    opponents: [cheater, showman]
    preview: a1 b2 c3 triple_speed:+c1 a3
  rigged_five:
    title: Rigged 5×5
    description: More room, the same result
    game: {type: mnk, width: 5, height: 5, line: 4}
    tricks: true
    opponents: [cheater, showman]
    default: showman
    preview: c3 b2 d4 triple_speed:+c2+d2 e2
