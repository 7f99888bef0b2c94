# What is said in the second season, and in the challenges that follow it.
#
# For each precaution:
#   welcome   when it is chosen
#   after     in place of that, if the precaution named was taken before it; the latest counts
#   attempt   announced as the old trick is tried
#   foiled    follows when that has failed
#   excuses   for a trick that wins instead, in the game for which it was taken

precautions:
  window:
    welcome: {en: "Thank you. I have been complaining of that draught for weeks.", ja: "助かります。すきま風には私も困っておりました"}
    after:
      cat: {en: "But how will she get back in? Whoever she is.", ja: "タマが帰れなくなります。知らない猫ですが"}
      referee: {en: "She was going to hand my sandwiches through that.", ja: "母がお弁当を差し入れる窓なのですが"}
    attempt: {en: "The window rattles…", ja: "窓がガタガタと…"}
    foiled: {en: "I was leaning on the handle. To test it.", ja: "戸締まりの点検です。合格です"}
    excuses:
      cat: {en: "You shut her in. She is making a point.", ja: "閉じこめたのは、あなたですよ"}
      earthquake: {en: "The pressure had to go somewhere.", ja: "風の逃げ場が、地面しかなかったんですね"}
      blackout: {en: "We run on wind power. Ran.", ja: "当館は風力発電でして"}
      referee: {en: "It is stuffy. She is not seeing straight.", ja: "酸欠で、判定が少し私寄りに"}
  cat:
    welcome: {en: "What cat? Mind her bad paw.", ja: "猫などおりません。おなかは持たないであげて"}
    after:
      window: {en: "Through the door, then. You shut the window.", ja: "玄関からどうぞ。窓はあなたが閉めましたので"}
      glue: {en: "You may have to pull. She sat in the glue.", ja: "のりの上で寝ております。そっとはがしてください"}
    attempt: {en: "Something scratches at the door…", ja: "ドアをカリカリする音が…"}
    foiled: {en: "I often open a tin at this point.", ja: "缶詰を開けただけです。私が食べます"}
    excuses:
      wind: {en: "You left the door open behind her.", ja: "猫を出したとき、ドアを開けっぱなしに"}
      blackout: {en: "She has found the fuse box. It is outside.", ja: "ブレーカーは屋外です。猫も屋外です"}
      earthquake: {en: "That was a purr. She is just outside.", ja: "外でのどを鳴らしているだけです"}
      steal: {en: "Somebody has to do her job.", ja: "猫の手が借りられないもので、自分の手で"}
  glue:
    welcome: {en: "Wise. Your marks do wander.", ja: "賢明です。あなたのマークは落ち着きがないので"}
    after:
      torch: {en: "Shall I hold the torch? Shall I hold the marks?", ja: "照らしましょうか。マークもお持ちしましょうか"}
      table: {en: "Bolts, and now glue. It is only a game.", ja: "ねじの次はのりですか。たかがゲームに"}
    attempt: {en: "A mark strains at its glue…", ja: "マークがぐぐっと…"}
    foiled: {en: "I keep my finger here. I like it here.", ja: "指がくっついたのではありません。置いているのです"}
    excuses:
      wind: {en: "It says on the tube: indoor use only.", ja: "そののり、風速三十メートルまでです"}
      cat: {en: "Fish glue. You could not have known.", ja: "にかわは魚のにおいがしますからね"}
      slide: {en: "The marks are firm. It is the cells that moved.", ja: "マークは動いていません。マスが動きました"}
      triple_speed: {en: "I had to hurry, before it dried.", ja: "乾く前にと、急ぎました"}
  torch:
    welcome: {en: "Good. Then you can see how little I do.", ja: "どうぞ。何もしていないのがよく見えます"}
    after:
      window: {en: "A torch and a shut window. Are we expecting someone?", ja: "戸締まりに懐中電灯。台風でも来ますか"}
      rules: {en: "For the small print? No? Good.", ja: "細かい字を読むおつもりで？ 違う。それは何より"}
    attempt: {en: "The lights go out. Click…", ja: "停電です。カチッ…"}
    foiled: {en: "I am on this side of the table for the exercise.", ja: "こちら側にいるのは、散歩です"}
    excuses:
      cat: {en: "She chases the spot. You were waving it about.", ja: "光を振り回すから、追いかけたんです"}
      referee: {en: "With your torch she saw it very clearly.", ja: "おかげで反則がよく見えたそうです"}
      outside: {en: "Shine it a little further. There.", ja: "もう少し外を照らしてください。ほら"}
      swap: {en: "In this light you can see that they are mine.", ja: "明るいところで見ると、私のでした"}
  table:
    welcome: {en: "It was level. It is now more level.", ja: "水平でしたが、さらに水平になりました"}
    after:
      glue: {en: "Would you like to nail me down as well?", ja: "私も固定なさいますか"}
      cat: {en: "She used to hold that leg up.", ja: "その脚は、いつも猫が支えていました"}
    attempt: {en: "The table groans…", ja: "机がミシミシと…"}
    foiled: {en: "I was not lifting. My knee is fine.", ja: "持ち上げてなどいません。腰が痛いだけです"}
    excuses:
      blackout: {en: "One of your bolts went through a cable.", ja: "そのねじ、電線に刺さっています"}
      nudge: {en: "A firm table passes on every vibration.", ja: "固い机は、振動がよく伝わります"}
      wind: {en: "Your drilling has let the weather in.", ja: "ねじ穴から、すきま風が"}
      outside: {en: "The table is so steady that I used more of it.", ja: "丈夫な机なので、端まで使いました"}
  referee:
    welcome: {en: "Of course. I hardly know the woman.", ja: "結構です。赤の他人ですから"}
    after:
      cat: {en: "She can take the cat. They live at the same address.", ja: "猫も連れて帰ってもらいます。同じ家なので"}
      rules: {en: "Just as she had learnt the rules.", ja: "やっとルールを覚えたところでしたのに"}
    attempt: {en: "A phone rings, far away…", ja: "遠くで電話が鳴っています…"}
    foiled: {en: "Mum? Mum. It has gone to voicemail. Wrong number.", ja: "もしもし母さん？ 留守電です。間違い電話です"}
    excuses:
      wind: {en: "She slammed the door rather.", ja: "母が勢いよくドアを閉めまして"}
      blackout: {en: "She always turns the lights off when she leaves.", ja: "母は帰るとき、必ず電気を消します"}
      steal: {en: "If only there had been a referee.", ja: "審判がいれば、防げましたのに"}
      triple_speed: {en: "Nobody was counting.", ja: "数える人がいないもので"}
  rules:
    welcome: {en: "Lovely. No need to turn the page over.", ja: "名調子です。裏面は読まなくて結構です"}
    after:
      referee: {en: "Someone has to, now that she has gone.", ja: "いつもは母が、寝る前に読んでくれました"}
      torch: {en: "By torchlight. How cosy. Skip the back page.", ja: "懐中電灯で朗読とは。裏面は照らさないで"}
    attempt: {en: "Three marks hover. You clear your throat…", ja: "マークが三つ…あなたが咳ばらいをすると"}
    foiled: {en: "I was holding the other two for later.", ja: "あとの二つは、温めていただけです"}
    excuses:
      cat: {en: "She was not listening.", ja: "猫は聞いていなかったようです"}
      wind: {en: "There was nothing in them about weather.", ja: "天候についての規定は、ありませんでしたね"}
      swap: {en: "You never said whose marks were whose.", ja: "どちらが誰のかは、読み上げていませんね"}
      referee: {en: "She has her own copy.", ja: "母のルールブックは、版が違いまして"}

# For a user's own precaution.
other:
  welcome: {en: "A sensible step. I was about to suggest it.", ja: "私も提案しようと思っていました"}
  attempt: {en: "Something nearly happens…", ja: "何かが起きかけて…"}
  foiled: {en: "I was not trying anything.", ja: "何もしようとしていません"}

# Before the choice: the first, by how many precautions have been taken, and the last.
waiting:
  en:
    - "By all means. I have nothing to hide."
    - "Another? If it helps you sleep."
    - "You are running out of things to blame."
    - "I wish all my opponents were so thorough."
    - "Some would call this distrust."
    - "I am perfectly calm."
  ja:
    - "どうぞどうぞ。やましいことは何もございません"
    - "もう一つですか。お気が済むのでしたら"
    - "言い訳の種が、減ってきましたね"
    - "皆さんもこれくらい慎重だとよいのですが"
    - "信用されていない気がしてきました"
    - "私は落ち着いております"
last: {en: "That is the last of them. Just sign here, for the equipment.", ja: "これで最後ですね。備品の受け取りに、サインだけ"}

# What the perfect player says in a challenge: at the start, after a trick, and at the end.
perfect:
  start:
    en: ["I have never lost. It has been proved.", "The last one did not count.", "I have checked my tables. They are correct.", "Is that a cat? Keep it over there.", "I would like a different opponent."]
    ja: ["私は負けません。証明済みです", "先ほどのは無効です", "表を検算しました。正しいです", "それは猫ですか。近づけないでください", "対戦相手の変更を希望します"]
  tricked:
    en: ["That is not one of the 5,478 positions.", "Put that back.", "Is nobody going to say anything?"]
    ja: ["その局面は5,478通りの中にありません", "戻しなさい", "誰も何も言わないんですか"]
  lost:
    en: ["No. No, that is not possible. I have a proof.", "I am writing to the journal.", "255,168 games I studied. For this.", "I am fine. It is a rounding error.", "Does your friend with the halo give lessons?"]
    ja: ["ありえません。証明があるんです", "学会に報告します", "255,168局の研究が、これですか", "泣いていません。丸め誤差です", "あの輪っかの方は、弟子を取っていますか"]
  held:
    en: ["As proved.", "You even cheated, and still."]
    ja: ["証明どおりです", "ずるまでして、それですか"]
