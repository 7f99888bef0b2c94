start:
  en: ["I feel safer already.", "Whenever you are satisfied.", "Do check behind the curtains."]
  ja: ["これで私も安心です", "お気の済むまでどうぞ", "カーテンの裏もご覧になりますか"]
threat:
  en: ["Blocked. By hand. Did you see?", "An ordinary move. I know several."]
  ja: ["ふつうに止めました。ご覧になりました？", "正規の手です。いくつか存じております"]
slip:
  en: ["Oh no. Whatever shall I do."]
  ja: ["ああ、困りました。本当に困りました"]
win:
  en: ["And under supervision, too."]
  ja: ["厳重な監視のもとでの勝利です"]
loss:
  en: ["I shall need a moment with the paperwork."]
  ja: ["少々、書類を確認いたします"]
draw:
  en: ["A draw is a kind of win. For me."]
  ja: ["引き分けも勝ちの一種です。私の"]
