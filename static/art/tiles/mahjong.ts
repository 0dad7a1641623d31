// The mahjong theme: 36 faces in a 100-unit square, recoloured and thinned out so that no two look alike.
import { brush, WHOLE_FACE } from "./brush.ts";
import { CHARACTERS } from "./characters.ts";
import type { Kind } from "./face.ts";
import * as pictures from "./mahjong_pictures.ts";
import { BLUE, dots, GOLD, GREEN, INK, myriads, PURPLE, RED, sticks } from "./mahjong_suits.ts";

// deno-fmt-ignore
const DOTS = {
  2: dots(GREEN, 23, [50, 25]) + dots(BLUE, 23, [50, 75]),
  3: dots(BLUE, 19, [20, 20]) + dots(RED, 19, [50, 50]) + dots(GREEN, 19, [80, 80]),
  4: dots(BLUE, 21, [26, 26], [74, 74]) + dots(GREEN, 21, [74, 26], [26, 74]),
  5: dots(INK, 17, [19, 19], [81, 19], [19, 81], [81, 81]) + dots(RED, 20, [50, 50]),
  6: dots(BLUE, 15, [32, 15], [68, 15]) + dots(RED, 15, [32, 53], [68, 53], [32, 85], [68, 85]),
  7: dots(GREEN, 13, [17, 13], [50, 23], [83, 33]) + dots(GOLD, 13, [33, 58], [67, 58], [33, 87], [67, 87]),
  8: dots(INK, 12, [33, 12], [67, 12], [33, 37], [67, 37], [33, 63], [67, 63], [33, 88], [67, 88]),
  9: dots(BLUE, 14, [17, 16], [50, 16], [83, 16]) + dots(RED, 14, [17, 50], [50, 50], [83, 50]) +
    dots(GREEN, 14, [17, 84], [50, 84], [83, 84]),
};

// deno-fmt-ignore
const BAMBOO = {
  2: sticks(GREEN, 46, 20, [50, 25], [50, 75]),
  3: sticks(RED, 48, 18, [50, 26]) + sticks(GREEN, 48, 18, [20, 74], [80, 74]),
  4: sticks(GREEN, 44, 18, [24, 25], [76, 25], [24, 75], [76, 75]),
  5: sticks(BLUE, 44, 16, [14, 25], [86, 25], [14, 75], [86, 75]) + sticks(RED, 48, 18, [50, 50]),
  6: sticks(GREEN, 42, 15, [17, 24], [50, 24], [83, 24]) +
    sticks(BLUE, 42, 15, [17, 76], [50, 76], [83, 76]),
  7: sticks(RED, 30, 15, [50, 16]) + sticks(GREEN, 29, 15, [17, 51], [83, 51], [17, 84], [83, 84]) +
    sticks(BLUE, 29, 15, [50, 51], [50, 84]),
  8: sticks(GREEN, 44, 12, [10, 24], [90, 24], [10, 76], [90, 76]) +
    sticks(GREEN, 42, 12, [34, 27, 45], [66, 27, -45], [34, 73, -45], [66, 73, 45]),
};

export const MAHJONG: readonly Kind[] = [
  [brush(CHARACTERS.中, RED), "Red dragon", "红中", "紅中"],
  [brush(CHARACTERS.發, "#0a6b41", { ...WHOLE_FACE, weight: 1.2 }), "Green dragon", "发财", "發財"],
  [pictures.WHITE_DRAGON, "White dragon", "白板", "白板"],
  [pictures.GREAT_COIN, "One of dots", "一筒", "一筒"],
  [pictures.BIRD, "One of bamboo", "一条", "一條"],
  [pictures.PLUM, "Plum blossom", "梅花", "梅花"],
  [brush(CHARACTERS.東, INK), "East wind", "东风", "東風"],
  [DOTS[3], "Three of dots", "三筒", "三筒"],
  [BAMBOO[2], "Two of bamboo", "二条", "二條"],
  [myriads("一", INK), "One of characters", "一万", "一萬"],
  [pictures.WINTER, "Winter", "冬", "冬"],
  [pictures.CHRYSANTHEMUM, "Chrysanthemum", "菊花", "菊花"],
  [pictures.SPRING, "Spring", "春", "春"],
  [DOTS[5], "Five of dots", "五筒", "五筒"],
  [pictures.ORCHID, "Orchid", "兰花", "蘭花"],
  [brush(CHARACTERS.北, INK), "North wind", "北风", "北風"],
  [BAMBOO[8], "Eight of bamboo", "八条", "八條"],
  [pictures.AUTUMN, "Autumn", "秋", "秋"],
  [BAMBOO[3], "Three of bamboo", "三条", "三條"],
  [DOTS[4], "Four of dots", "四筒", "四筒"],
  [pictures.LOTUS, "Summer lotus", "夏荷", "夏荷"],
  [myriads("八", BLUE), "Eight of characters", "八万", "八萬"],
  [brush(CHARACTERS.南, RED), "South wind", "南风", "南風"],
  [DOTS[2], "Two of dots", "二筒", "二筒"],
  [brush(CHARACTERS.西, BLUE), "West wind", "西风", "西風"],
  [DOTS[9], "Nine of dots", "九筒", "九筒"],
  [BAMBOO[5], "Five of bamboo", "五条", "五條"],
  [DOTS[6], "Six of dots", "六筒", "六筒"],
  [BAMBOO[4], "Four of bamboo", "四条", "四條"],
  [myriads("四", PURPLE), "Four of characters", "四万", "四萬"],
  [DOTS[7], "Seven of dots", "七筒", "七筒"],
  [BAMBOO[7], "Seven of bamboo", "七条", "七條"],
  [DOTS[8], "Eight of dots", "八筒", "八筒"],
  [myriads("三", "#dd8500"), "Three of characters", "三万", "三萬"],
  [BAMBOO[6], "Six of bamboo", "六条", "六條"],
  [myriads("五", INK), "Five of characters", "五万", "五萬"],
];
