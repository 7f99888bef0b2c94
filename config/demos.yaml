# The lab's ready demonstrations.
demos:
  lines:
    title: How a win is found
    description: The eight lines, checked one by one
    view: lines
    mode: classic
    moves: b2 a1 c1 b1 a3
  pruning:
    title: Why pruning pays
    description: The same answer from far fewer positions
    view: compare
    mode: classic
    moves: a1
    strategies: [minimax, alphabeta, perfect]
  textbook:
    title: The rule list that loses
    description: Win, block, centre, corner is not enough
    view: audit
    mode: classic
    strategies: [textbook]
  playouts:
    title: MCTS with 10, 100 and 1,000 playouts
    description: Watch the visits gather on the right moves
    view: compare
    mode: classic
    moves: a1 b2 c3
    strategies: [mcts_10, mcts_100, mcts]
  points:
    title: Points change the best move
    description: The centre is no good when it costs you
    view: compare
    mode: weighted
    settings: {weights: [10, 500, 20, 30, -900, 10, 20, 40, 11]}
    strategies: [textbook, perfect]
