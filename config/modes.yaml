# The shipped modes, in the order of the home screen.
modes:
  classic:
    title: Classic
    description: From gentle to unbeatable
    game: {type: mnk}
    opponents: [random, weak, sleepy, textbook, strong, expert, perfect]
    default: weak
    preview: a1 c1 b2 c3
  rigged:
    title: Rigged
    description: You cannot win. Try anyway.
    game: {type: mnk}
    tricks: true
    opponents: [cheater]
    preview: b2 triple_speed:+a1+b1 c1
  weighted:
    title: Weighted
    description: No line? The higher sum wins
    game: {type: weighted}
    opponents: [random, weak, sleepy, perfect]
    default: perfect
    preview: b2 b1 a3
