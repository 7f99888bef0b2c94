start:
  en: ["I feel safer already.", "Do check behind the curtains."]
  ja: ["これで私も安心です", "カーテンの裏もご覧になりますか"]
threat:
  en: ["Blocked. By hand. Did you see?", "An ordinary move. I know several."]
  ja: ["ふつうに止めました。ご覧になりました？", "正規の手です。いくつか存じております"]
slip:
  en: ["Oh no. Whatever shall I do.", "I am defenceless, as you see."]
  ja: ["ああ、困りました。本当に困りました", "ご覧のとおり、丸腰です"]
win:
  en: ["And under supervision, too.", "Your precautions were a great help."]
  ja: ["厳重な監視のもとでの勝利です", "対策のおかげで、勝てました"]
loss:
  en: ["I shall need a moment with the paperwork.", "Enjoy it while I find my glasses."]
  ja: ["少々、書類を確認いたします", "眼鏡を探すあいだ、お楽しみください"]
draw:
  en: ["A draw is a kind of win. For me.", "There is a clause about this."]
  ja: ["引き分けも勝ちの一種です。私の", "それについては条項がございます"]
