# Written by tools.strength: the percentage of the points taken in a round robin.
mnk 3x3 line 3: {random: 13.0, drowsy: 23.7, dozy: 35.3, weak: 46.0, sleepy: 49.2, textbook: 61.2, strong: 62.9, alert: 63.6, expert: 63.8, mcts: 64.9, perfect: 66.4}
mnk 3x3 line 3 rigged: {random: 2.5, perfect: 30.8, cheater: 82.8, showman: 83.9}
weighted: {random: 13.6, drowsy: 23.3, dozy: 39.7, weak: 45.3, sleepy: 62.8, alert: 80.8, perfect: 84.4}
stacking: {random: 0.0, careless: 20.0, casual: 42.5, sharp: 57.5, keen: 82.5, perfect: 97.5}
ultimate: {random: 6.2, mcts_10: 25.0, mcts_100: 43.8, mcts: 75.0, perfect: 100.0}
mnk 15x15 line 5: {random: 0.0, gomoku_newcomer: 18.1, gomoku_pupil: 33.3, gomoku_regular: 48.6, instinctive: 72.2, thoughtful: 83.3, perfect: 94.4}
mnk 5x5 line 4: {random: 3.6, drowsy: 23.8, textbook: 33.3, weak: 44.6, expert: 55.4, erratic: 66.7, mcts: 77.4, perfect: 95.2}
mnk 3x3 line 3 misere: {random: 18.6, drowsy: 27.2, dozy: 43.5, sleepy: 55.0, mcts: 58.2, alert: 71.5, perfect: 76.0}
variant marks 3: {random: 7.1, drowsy: 18.8, dozy: 33.8, weak: 43.8, sleepy: 56.0, mcts_100: 64.3, alert: 84.0, perfect: 92.1}
variant marks 3 then step: {random: 10.5, drowsy: 17.6, dozy: 36.7, weak: 41.1, sleepy: 60.1, mcts_100: 62.6, alert: 84.8, perfect: 86.7}
variant width 7 height 6 line 4 gravity True: {random: 3.3, mcts_10: 25.0, weak: 35.0, mcts_100: 58.3, thoughtful: 80.0, perfect: 98.3}
variant width 4 height 4 line 4 layers 4: {random: 0.0, weak: 25.0, erratic: 52.1, instinctive: 84.4, perfect: 88.5}
mnk 4x4 line 3: {random: 8.8, drowsy: 24.3, dozy: 43.8, weak: 48.6, sleepy: 57.0, alert: 70.6, perfect: 72.4, mcts: 74.5}
weighted rigged: {random: 0.0, perfect: 33.3, cheater: 82.8, showman: 83.9}
mnk 5x5 line 4 rigged: {random: 0.0, perfect: 33.3, showman: 66.7, cheater: 100.0}
