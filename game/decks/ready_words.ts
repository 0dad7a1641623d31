// The words of the ready decks, on first-year topics.

/** Each row holds a key, Simplified Chinese, Traditional Chinese and, in the word topics, pinyin. */
export type Topic = { names: [en: string, simplified: string, traditional: string]; rows: string[][] };

/** The key is a tile of the theme that the topic is named after, and with spaces for hyphens its English word. */
export const PICTURE_TOPICS = {
  animals: topic(
    ["Animals", "动物", "動物"],
    `
    panda 熊猫 貓熊, dog 狗 狗, tiger 老虎 老虎, monkey 猴子 猴子, elephant 大象 大象, horse 马 馬,
    cow 牛 牛, frog 青蛙 青蛙, bee 蜜蜂 蜜蜂, snake 蛇 蛇, lion 狮子 獅子, fox 狐狸 狐狸,
    turtle 乌龟 烏龜, butterfly 蝴蝶 蝴蝶, penguin 企鹅 企鵝, giraffe 长颈鹿 長頸鹿, crab 螃蟹 螃蟹,
    owl 猫头鹰 貓頭鷹, snail 蜗牛 蝸牛, whale 鲸鱼 鯨魚`,
  ),
  food: topic(
    ["Food", "食物", "食物"],
    `
    apple 苹果 蘋果, banana 香蕉 香蕉, grapes 葡萄 葡萄, watermelon 西瓜 西瓜, strawberry 草莓 草莓,
    carrot 胡萝卜 紅蘿蔔, corn 玉米 玉米, noodles 面条 麵條, pizza 比萨 披薩, burger 汉堡 漢堡,
    cheese 奶酪 起司, chocolate 巧克力 巧克力, pineapple 菠萝 鳳梨, cherries 樱桃 櫻桃,
    coconut 椰子 椰子, popcorn 爆米花 爆米花`,
  ),
  festival: topic(
    ["Things around us", "身边的东西", "身邊的東西"],
    `
    kite 风筝 風箏, umbrella 雨伞 雨傘, rainbow 彩虹 彩虹, star 星星 星星, moon 月亮 月亮,
    balloon 气球 氣球, key 钥匙 鑰匙, gift 礼物 禮物, lantern 灯笼 燈籠, football 足球 足球,
    rocket 火箭 火箭, camera 相机 相機, teddy-bear 玩具熊 玩具熊, alarm-clock 闹钟 鬧鐘,
    snowflake 雪花 雪花, crown 皇冠 皇冠`,
  ),
};

/** The key is the English word. */
export const WORD_TOPICS = {
  people: topic(
    ["Family and school", "家庭和学校", "家庭和學校"],
    `
    mother 妈妈 媽媽 māma, father 爸爸 爸爸 bàba, big-brother 哥哥 哥哥 gēge, big-sister 姐姐 姊姊 jiějie,
    little-brother 弟弟 弟弟 dìdi, little-sister 妹妹 妹妹 mèimei, grandpa 爷爷 爺爺 yéye,
    grandma 奶奶 奶奶 nǎinai, teacher 老师 老師 lǎoshī, friend 朋友 朋友 péngyou, school 学校 學校 xuéxiào,
    book 书 書 shū, pencil 铅笔 鉛筆 qiānbǐ, schoolbag 书包 書包 shūbāo, chair 椅子 椅子 yǐzi,
    classroom 教室 教室 jiàoshì`,
  ),
  colours: topic(
    ["Colours and numbers", "颜色和数字", "顏色和數字"],
    `
    red 红色 紅色 hóngsè, yellow 黄色 黃色 huángsè, blue 蓝色 藍色 lánsè, green 绿色 綠色 lǜsè,
    black 黑色 黑色 hēisè, white 白色 白色 báisè, one 一 一 yī, two 二 二 èr, three 三 三 sān,
    four 四 四 sì, five 五 五 wǔ, six 六 六 liù, seven 七 七 qī, eight 八 八 bā, nine 九 九 jiǔ, ten 十 十 shí`,
  ),
  characters: topic(
    ["First characters", "启蒙汉字", "啟蒙漢字"],
    `
    person 人 人 rén, mouth 口 口 kǒu, hand 手 手 shǒu, ear 耳 耳 ěr, sun 日 日 rì, moon 月 月 yuè,
    water 水 水 shuǐ, fire 火 火 huǒ, mountain 山 山 shān, rain 雨 雨 yǔ, cloud 云 雲 yún, wind 风 風 fēng,
    flower 花 花 huā, bird 鸟 鳥 niǎo, fish 鱼 魚 yú, big 大 大 dà, small 小 小 xiǎo, up 上 上 shàng,
    down 下 下 xià, door 门 門 mén`,
  ),
};

function topic(names: Topic["names"], rows: string): Topic {
  return { names, rows: rows.split(",").map((row) => row.trim().split(" ")) };
}
