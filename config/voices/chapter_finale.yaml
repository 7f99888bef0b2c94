start:
  en:
    - "No window, no cat, no referee. Your marks are safe. I swear."
    - "Just you and me. May the better marks win."
  ja:
    - "窓も猫も審判もなし。マークは一つも消しません"
    - "最終戦です。強いほうのマークが勝ちます"
threat:
  en: ["Go on. I have grown very fond of your marks."]
  ja: ["その調子です。他人のマークとは思えません"]
slip:
  en: ["Oh dear, I missed that. Do keep building."]
  ja: ["うっかりしました。どうぞ大きく育ててください"]
swap:
  en: ["Beautifully played. You did know those were mine?"]
  ja: ["お見事。ところで、そちらが私のマークです"]
referee:
  en: ["She only came back with my sandwiches."]
  ja: ["母はお弁当を届けに来ただけです"]
win:
  en:
    - "You outplayed me, and I won. There is a prize."
    - "{mine}–{yours}, and we are both to thank. There is a prize."
  ja:
    - "あなたの実力で、私が勝ちました。表彰式です"
    - "二人でつかんだ私の{mine}勝です。表彰式へどうぞ"
undo:
  en: ["Yes, take your time. I want those marks just right."]
  ja: ["どうぞ慎重に。大事なマークですから"]
give_up:
  en: ["Now? With those marks? I had plans for them."]
  ja: ["そのマークで投了？ 私が困ります"]
next_day:
  en: ["I lay awake all night, being honest."]
  ja: ["ひと晩じゅう、正々堂々の練習をしておりました"]
certificate:
  en:
    - "Awarded to Honest CPU. Wins: {mine}. Irregularities: 0."
    - "There is no window. The table is level. The cat is not ours."
    - "Also present: you, and your finger."
    - "Signed, the Independent Referee. So proud of you, love. Wear a coat."
  ja:
    - "正直なCPU 殿"
    - "あなたは風にも猫にも停電にも負けず、一点の曇りもなく{mine}勝をあげました。よってここに表彰します。"
    - "参加賞：あなたの指"
    - "第三者委員会 委員長　母より"
    - "追伸　野菜も食べなさい"
