# The shipped opponents. An entry of the same name in a later file replaces one of these.
strategies:
  random:
    title: Random
    description: Plays anywhere at all
    type: rules
    rules: [any]
  weak:
    title: Beginner
    description: Wins or blocks when it can
    type: rules
    rules: [win, block, any]
  textbook:
    title: Textbook
    description: Said never to lose. It does.
    type: rules
    rules: [win, block, center, corner, any]
  strong:
    title: Strong
    description: Has one blind spot left
    type: rules
    rules: [open_center_or_corner, win, block, escape_sandwich, center, corner, any]
  expert:
    title: Expert
    description: Makes forks and sees yours coming
    type: rules
    rules: [win, block, fork, block_fork, center, opposite_corner, corner, edge]
  drowsy:
    title: Drowsy
    description: Awake for one move in four
    type: mix
    of: {perfect: 1, random: 3}
  dozy:
    title: Dozy
    description: Awake for every other move
    type: mix
    of: {perfect: 1, random: 1}
  sleepy:
    title: Sleepy
    description: Perfect, when it is awake
    type: mix
    of: {perfect: 3, random: 1}
  alert:
    title: Alert
    description: Slips once in twenty moves
    type: mix
    of: {perfect: 19, random: 1}
  perfect:
    title: Perfect
    description: Searches every line to its end
    type: perfect
  minimax:
    title: Minimax
    description: Tries every move and every reply
    type: minimax
  alphabeta:
    title: Alpha-beta
    description: Minimax with pruning
    type: alphabeta
  mcts:
    title: MCTS 1,000
    description: Plays 1,000 random games for each move
    type: mcts
  mcts_100:
    title: MCTS 100
    description: Plays 100 random games for each move
    type: mcts
    simulations: 100
  mcts_10:
    title: MCTS 10
    description: Plays 10 random games for each move
    type: mcts
    simulations: 10
  erratic:
    title: Erratic
    description: Now a beginner, now quite good
    type: mix
    of: {instinctive: 1, weak: 1}
  instinctive:
    title: Instinctive
    description: Plays the cell that looks best, without thinking
    type: perfect
    nodes: 1
  thoughtful:
    title: Thoughtful
    description: Looks a few moves ahead
    type: perfect
    nodes: 800
  careless:
    title: Careless
    description: Pays attention half of the time
    type: mix
    of: {casual: 1, random: 1}
  casual:
    title: Casual
    description: Forgets that your pieces can move
    type: casual
  sharp:
    title: Sharp
    description: Sees every move that would win
    type: casual
    sees_board_moves: true
  keen:
    title: Keen
    description: Sharp, and perfect half of the time
    type: mix
    of: {sharp: 1, perfect: 1}
  cheater:
    title: Honest CPU
    description: Has never been caught doing anything
    type: cheater
    honest: textbook
    pinch: {wind: 30, earthquake: 30, blackout: 40}
    triple_speed: 0.2
  showman:
    title: Gentleman
    description: Knows some of the lesser-known rules
    type: showman
    honest: textbook
