// Chapter 8, Palace: keys and locks, with all that came before.
import type { Stage } from "../stage.ts";

export const palace: Stage[] = [{
  names: ["Padlock", "挂锁", "掛鎖"],
  kinds: 9,
  pars: [40, 30],
  layout: `
    .####.
    .K..K.
    ######
    #LLLL#
    #LLLL#
    ######`,
}, {
  names: ["Key", "钥匙", "鑰匙"],
  kinds: 11,
  pars: [50, 35],
  layout: `
    .###......
    ##K##.....
    #..####LLL
    #..####LLL
    ##K##..#.#
    .###...#.#`,
}, {
  names: ["Vase", "花瓶", "花瓶"],
  kinds: 14,
  goal: { is: "combo", length: 5 },
  pars: [90, 60],
  layout: `
    ..#####..
    ...#K#...
    ...###...
    ..#####..
    .##L#L##.
    ##L#X#L##
    ###L#L###
    .#######.
    ..##K##..`,
}, {
  names: ["Crown", "王冠", "王冠"],
  kinds: 16,
  pars: [100, 70],
  layout: `
    K...#...K
    #..###..#
    ##.###.##
    #########
    #L#L#L#L#
    #########
    ##L#L#L##
    #########`,
}, {
  names: ["Throne", "宝座", "寶座"],
  kinds: 21,
  gravity: "down",
  pars: [170, 115],
  layout: `
    ##..####..##
    #K########K#
    ##L##LL##L##
    ###LL##LL###
    ############
    #=########=#
    ##X##XX##X##
    ############`,
}, {
  names: ["Chest", "宝箱", "寶箱"],
  kinds: 11,
  pars: [60, 45],
  layout: `
    .######.
    #K####K#
    ========
    ##LLLL##
    ##LLLL##
    ########`,
}, {
  names: ["Red Gate", "朱门", "朱門"],
  kinds: 15,
  pars: [115, 80],
  layout: `
    .########.
    XX######XX
    .##LLLL##.
    .K#LLLL#K.
    .##LLLL##.
    .##LLLL##.
    .##LLLL##.
    ##########`,
}, {
  names: ["Jade Ring", "玉璧", "玉璧"],
  kinds: 20,
  pars: [160, 110],
  layout: `
    ...######...
    .###*##*###.
    ##*#LLLL#*##
    ###L....L###
    #K#L....L#K#
    ###L....L###
    ##*#LLLL#*##
    .###*##*###.
    ...######...`,
}, {
  names: ["Phoenix", "凤凰", "鳳凰"],
  kinds: 30,
  goal: { is: "combo", length: 6 },
  pars: [230, 155],
  layout: `
    ...#########..##
    ..###?#*###..###
    ...###L#L###.##.
    ##.#K##L#L##=###
    ####F#L#L#######
    ##.#K##L#L##=###
    ...###L#L###.##.
    ..###?#*###..###
    ...#########..##`,
}, {
  names: ["Vault", "金库", "金庫"],
  kinds: 24,
  pars: [220, 135],
  layout: `
    ##############
    #=##########=#
    ###XLLLLLLX###
    #?#L#C##C#L#?#
    ##KL######LK##
    #?#L#C##C#L#?#
    ###XLLLLLLX###
    #=##########=#
    ##############`,
}, {
  names: ["Sword", "宝剑", "寶劍"],
  kinds: 19,
  goal: { is: "time" },
  pars: [130, 90],
  layout: `
    ..........##....
    ..........#K....
    ..#########=..##
    .##L#L#L#L#=####
    #####L#L#L#=###X
    .##L#L#L#L#=####
    ..#########=..##
    ..........#K....
    ..........##....`,
}, {
  names: ["Ice Cellar", "冰窖", "冰窖"],
  kinds: 14,
  goal: { is: "ice" },
  pars: [175, 120],
  layout: `
    ##############
    ###LLLLLLLL###
    ##?L*#**#*L?##
    #K#L#*##*#L#K#
    ##?L*#**#*L?##
    ###LLLLLLLL###
    ##############`,
}, {
  names: ["Great Wall", "长城", "長城"],
  kinds: 29,
  goal: { is: "time" },
  pars: [215, 140],
  layout: `
    ##.##.###.##.##
    ###############
    #K#=###=###=#K#
    ###############
    XX#LLL#X#LLL#XX
    ###############
    #?###C###C###?#
    ###############`,
}, {
  names: ["Watchtower", "角楼", "角樓"],
  kinds: 20,
  pars: [245, 155],
  layout: `
    X###=######=###X
    ##*###?##?###*##
    =##LL######LL##=
    ##?L#C#**#C#L?##
    #K############K#
    ##?L#C#**#C#L?##
    =##LL######LL##=
    ##*###?##?###*##
    X###=######=###X`,
}, {
  names: ["Forbidden City", "紫禁城", "紫禁城"],
  kinds: 24,
  pars: [275, 180],
  layout: `
    ###=########=###
    #?###*#??#*###?#
    ##X#LL#LL#LL#X##
    #*##L#C##C#L##*#
    #F#?#K####K#?#F#
    #*##L#C##C#L##*#
    ##X#LL#LL#LL#X##
    #?###*#??#*###?#
    ###=########=###`,
}];
