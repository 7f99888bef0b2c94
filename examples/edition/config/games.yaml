strategies:
  hermit:
    title: Hermit
    description: Keeps away from everyone
    type: hermit
    says: {start: [Please keep your distance.]}

modes:
  knights:
    title: Knights
    description: Never play a knight's move from the other side
    game: {type: knights}
    opponents: [random, hermit, perfect]
    ladder: [random, hermit, perfect]
  ring:
    title: Ring
    description: Four in a row, around a hole
    game: {type: variant, width: 5, height: 5, line: 4, holes: [c3]}
