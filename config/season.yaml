# The chapters of the cheater's season. The mode `rigged` lists them in order.
# What each one says is in voices/.
strategies:
  generous:
    title: Generous
    description: Leaves you the best cells
    face: {colour: green, eyes: closed, mouth: smile, extra: cheeks}
    type: rules
    rules: [edge, corner, any]
  chapter_breeze:
    title: A light breeze
    description: A friendly game by an open window
    face: {colour: blue, eyes: dots, mouth: smile, extra: halo}
    type: chapter
    honest: expert
    pinch: {wind: 1}
  chapter_nudge:
    title: A slip of the finger
    description: The window is shut, so all is well
    face: {colour: blue, eyes: wide, mouth: smile, extra: halo}
    type: chapter
    honest: textbook
    opening: [nudge]
    pinch: {earthquake: 1}
  chapter_cat:
    title: Not my cat
    description: Has no pets of any kind
    face: {colour: blue, eyes: closed, mouth: small, extra: halo}
    type: chapter
    honest: textbook
    opening: [cat]
    patience: 2
    pinch: {wind: 1}
  chapter_referee:
    title: Video review
    description: Now with an independent referee
    face: {colour: blue, eyes: glasses, mouth: flat, extra: halo}
    type: chapter
    honest: expert
    ending: [referee]
  chapter_slide:
    title: A slight slope
    description: Has seen to the table personally
    face: {colour: blue, eyes: drowsy, mouth: wavy, extra: halo}
    type: chapter
    honest: textbook
    opening: [slide]
    pinch: {blackout: 1}
    ending: [blackout]
  chapter_theft:
    title: Lost and found
    description: Will gladly look after your marks
    face: {colour: blue, eyes: shades, mouth: smirk, extra: halo}
    type: chapter
    honest: textbook
    opening: [triple_speed]
    ending: [steal]
  chapter_storm:
    title: The perfect storm
    description: Expects an uneventful game
    face: {colour: red, eyes: shades, mouth: grin, extra: halo}
    type: chapter
    honest: textbook
    opening: [nudge, slide, wind]
    ending: [earthquake, outside]
  chapter_finale:
    title: A fair game
    description: Promises. Really, this time
    face: {colour: yellow, eyes: closed, mouth: grin, extra: halo}
    type: chapter
    honest: generous
    patience: 999  # so until you cannot be stopped, or the board is nearly full
    ending: [swap]
  # The second season. The mode `rigged` lists its precautions.
  resourceful:
    title: Precautions
    description: Stop its tricks, one by one
    face: {colour: blue, eyes: wide, mouth: smirk, extra: halo}
    type: resourceful
