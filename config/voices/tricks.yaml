# The words of each trick. The cheater is deadpan throughout, and never admits a thing.
#
#   title, phrase  its name in the album, and within a sentence
#   seconds        for how long it is shown
#   event          announced as it begins
#   alibi          what the cheater is doing meanwhile
#   lines          one follows, once there is something to deny
#   hides_move     whether the honest move goes down among its marks, so that nobody can tell which it was

tricks:
  nudge:
    title: {en: "Nudge", ja: "ずらし"}
    phrase: {en: "the nudge", ja: "ずらし"}
    hides_move: false
    seconds: 2.2
    event: {en: "A mark slips…", ja: "マークがすべって…"}
    alibi: {en: "Hands folded", ja: "手はおひざ"}
    lines:
      en:
        - "That is where you put it."
        - "They do settle a little."
        - "Have you had that finger looked at?"
        - "It looks better there."
      ja:
        - "最初からそこでしたよ"
        - "まだ乾いていなかったんですね"
        - "指、お疲れのようですね"
        - "風水的にはこちらが吉です"
  wind:
    title: {en: "Wind", ja: "風"}
    phrase: {en: "the wind", ja: "風"}
    seconds: 2.8
    event: {en: "The wind picks up…", ja: "風が出てきました…"}
    alibi: {en: "Whistling", ja: "口笛を吹いています"}
    lines:
      en:
        - "What an unlucky gust of wind."
        - "Did someone leave a window open?"
        - "Your marks are rather light, aren't they?"
        - "The forecast did say breezy."
        - "They seem happier out there."
      ja:
        - "おや、あいにくの突風ですね。"
        - "どなたか窓を開けましたか。"
        - "あなたの印、ずいぶん軽いんですね。"
        - "予報どおりの風ですね。"
        - "外のほうが幸せそうです。"
  earthquake:
    title: {en: "Earthquake", ja: "地震"}
    phrase: {en: "the earthquake", ja: "地震"}
    seconds: 3.0
    event: {en: "The ground shakes…", ja: "地面が揺れています…"}
    alibi: {en: "Holding on", ja: "机の下に避難中"}
    lines:
      en:
        - "An earthquake. Is everyone all right?"
        - "Mine were built to code."
        - "I felt nothing."
        - "Nobody touched the table."
        - "You chose to build on a fault line."
      ja:
        - "地震です。おけがはありませんか。"
        - "私の印は耐震構造ですので。"
        - "揺れましたか？"
        - "机には誰も触っていません。"
        - "そこは地盤が弱いんです。"
  blackout:
    title: {en: "Blackout", ja: "停電"}
    phrase: {en: "the blackout", ja: "停電"}
    seconds: 3.2
    event: {en: "The lights fail…", ja: "明かりが消えていきます…"}
    alibi: {en: "Sitting still", ja: "じっとしています"}
    lines:
      en:
        - "A power cut. How inconvenient."
        - "Everything is just as we left it."
        - "What marks? I remember no marks."
        - "I was here the whole time."
        - "It is an old building."
      ja:
        - "停電とは、困ったものですね。"
        - "何もかも元どおりですね。"
        - "印？記憶にございません。"
        - "私はずっとここにいました。"
        - "古い建物ですから。"
  slide:
    title: {en: "Slope", ja: "傾き"}
    phrase: {en: "the slope", ja: "傾き"}
    hides_move: false
    seconds: 2.8
    event: {en: "The board tilts…", ja: "盤がかたむいて…"}
    alibi: {en: "Not leaning", ja: "ひじはついていません"}
    lines:
      en:
        - "One table leg is a little short."
        - "Continental drift. It adds up."
        - "Nothing moved. You leaned."
        - "I did say to mind the edge."
      ja:
        - "机の脚が一本短いんです"
        - "お席を詰めていただきました"
        - "傾いたのはあなたの首です"
        - "白線の内側でお待ちください"
  triple_speed:
    title: {en: "Triple speed", ja: "3倍速"}
    phrase: {en: "triple speed", ja: "3倍速"}
    seconds: 2.0
    event: {en: "Triple speed!", ja: "三倍速！"}
    alibi: {en: "Not out of breath", ja: "涼しい顔"}
    lines:
      en:
        - "That was one move."
        - "You blinked."
        - "I thought you had passed. Twice."
        - "Take your time. I did."
      ja:
        - "今ので一手です。"
        - "まばたきしましたね。"
        - "パスかと思いまして。二回とも。"
        - "ごゆっくりどうぞ。私もそうしました。"
  cat:
    title: {en: "Cat", ja: "猫"}
    phrase: {en: "the cat", ja: "猫"}
    hides_move: false
    seconds: 3.4
    event: {en: "Here comes a cat…", ja: "猫がやってきて…"}
    alibi: {en: "Hiding the tuna", ja: "にぼしを隠し中"}
    lines:
      en:
        - "That is not my cat."
        - "A paw print is a legal move."
        - "What cat?"
        - "You tell her. I wouldn't dare."
      ja:
        - "うちの猫ではありません"
        - "肉球も一手に数えます"
        - "猫のしたことですから"
        - "猫の手は借りていません"
  steal:
    title: {en: "Theft", ja: "横取り"}
    phrase: {en: "the theft", ja: "横取り"}
    seconds: 2.6
    event: {en: "One of your marks stirs…", ja: "あなたの印の様子が…"}
    alibi: {en: "Looking away", ja: "よそ見中"}
    lines:
      en:
        - "That one was always mine."
        - "It asked to join my side."
        - "Your handwriting is very like mine."
        - "It depends on the angle."
      ja:
        - "それは最初から私のものですよ。"
        - "本人の希望で移籍しました。"
        - "筆跡がよく似ていますね。"
        - "見る角度の問題です。"
  referee:
    title: {en: "Referee", ja: "ビデオ判定"}
    phrase: {en: "the referee", ja: "ビデオ判定"}
    hides_move: false
    seconds: 3.6
    event: {en: "Video review…", ja: "ビデオ判定中…"}
    alibi: {en: "Awaiting the verdict", ja: "判定待ち"}
    lines:
      en:
        - "Your mark was offside."
        - "I don't like it either, but rules are rules."
        - "The referee and I have barely met."
        - "It is clearer in slow motion."
      ja:
        - "オフサイドだそうです"
        - "審判には逆らえません"
        - "審判とは初対面です"
        - "1ミリ残っていました"
  outside:
    title: {en: "Off the board", ja: "場外"}
    phrase: {en: "the move off the board", ja: "場外"}
    seconds: 2.8
    event: {en: "The board steps back…", ja: "盤が遠ざかります…"}
    alibi: {en: "Reading the rules", ja: "ルールを確認中"}
    lines:
      en:
        - "The board is more of a suggestion."
        - "That cell has always been there."
        - "You left the outside wide open."
        - "Nobody said where the board ends."
      ja:
        - "枠はあくまで目安です。"
        - "そのマスは前からありました。"
        - "外ががら空きでしたよ。"
        - "どこまでが盤かは決めていません。"
  swap:
    title: {en: "Swap", ja: "入れ替わり"}
    phrase: {en: "the swap", ja: "入れ替わり"}
    hides_move: false
    seconds: 3.2
    event: {en: "The marks change hands…", ja: "マークが入れかわって…"}
    alibi: {en: "Same seat as ever", ja: "ずっとこの席です"}
    lines:
      en:
        - "I was playing those all along."
        - "Wait, which did you think you were?"
        - "We change ends at half-time."
        - "Thank you for looking after mine."
      ja:
        - "私は最初からこちら側です"
        - "えっ、逆だと思っていました？"
        - "コートチェンジの時間です"
        - "お預かりいただき恐縮です"
  small_print:
    title: {en: "Small print", ja: "利用規約"}
    phrase: {en: "the small print", ja: "利用規約"}
    hides_move: false
    seconds: 7
    event: {en: "One moment. There is some paperwork…", ja: "その前に、書類の確認です…"}
    alibi: {en: "Finding the page", ja: "ページをめくっています"}
    lines:
      en:
        - "Page 94. All lines remain the property of the house."
        - "You did agree. It was on the back."
        - "A beautiful line. Thank you for making it for me."
      ja:
        - "第94条。そろった列は、すべて当方に帰属します"
        - "ご同意いただいております。裏面に"
        - "見事な一列です。ご納品ありがとうございます"

# For a plug-in's trick.
other:
  seconds: 2.2
  event: {en: "Something happens…", ja: "何かが起きています…"}
  alibi: {en: "Looking innocent", ja: "知らん顔"}
  lines:
    en:
      - "How odd."
      - "These things happen."
      - "I saw nothing unusual."
    ja:
      - "不思議ですね。"
      - "よくあることです。"
      - "特に変わったことはありません。"

# After the player's first loss, the second, and so on. The last is for the tenth alone.
closing:
  en:
    - "A fair game, well played."
    - "That could have gone either way."
    - "Beginner's luck, I suppose."
    - "You are definitely improving."
    - "I was worried for a moment."
    - "Have you tried making a line?"
    - "Statistically, you are due a win."
    - "I admire your persistence."
    - "Next time, surely."
    - "Ten games. I feel we are evenly matched."
  ja:
    - "正々堂々、いい勝負でした。"
    - "どちらが勝ってもおかしくない一局でした。"
    - "ビギナーズラックですかね。"
    - "確実に上達していますよ。"
    - "一瞬ひやっとしました。"
    - "一列に並べるといいですよ。"
    - "確率的には、そろそろ勝てるはずです。"
    - "その粘り強さ、尊敬します。"
    - "次こそは、きっと。"
    - "これで十局。実力は互角ですね。"
