title: Room 12's games
description: Made in class
modes: [knights, ring, classic, custom]
