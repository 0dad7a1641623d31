// Chapter 3, Stone Garden: stones, which lines must go round.
import type { Stage } from "../stage.ts";

export const garden: Stage[] = [{
  names: ["First Stone", "第一块石头", "第一塊石頭"],
  kinds: 5,
  pars: [30, 20],
  layout: `
    .####.
    ######
    #XXXX#
    ######
    .####.`,
}, {
  names: ["Stepping Stones", "汀步", "汀步"],
  kinds: 6,
  pars: [35, 25],
  layout: `
    ######
    #X##X#
    ######
    #X##X#
    ######`,
}, {
  names: ["Ladybird", "瓢虫", "瓢蟲"],
  kinds: 8,
  pars: [50, 35],
  layout: `
    ..#X#..
    .#####.
    #X###X#
    #######
    ##X#X##
    #X###X#
    .#####.`,
}, {
  names: ["Pagoda", "宝塔", "寶塔"],
  kinds: 9,
  goal: { is: "time" },
  pars: [55, 40],
  layout: `
    ....#....
    ...###...
    ..XXXXX..
    ..#####..
    .XXX#XXX.
    .#######.
    XXX.#.XXX
    #########
    #########`,
}, {
  names: ["Shelves", "书架", "書架"],
  kinds: 12,
  gravity: "down",
  pars: [85, 60],
  layout: `
    ########
    ########
    XX####XX
    ########
    ########
    ##XXXX##
    ########
    ########`,
}, {
  names: ["Well", "水井", "水井"],
  kinds: 4,
  pars: [45, 30],
  layout: `
    .#####.
    ##XXX##
    #X###X#
    #.#.#.#
    #X###X#
    ##XXX##
    .#####.`,
}, {
  names: ["Dice", "骰子", "骰子"],
  kinds: 10,
  pars: [60, 40],
  layout: `
    .#####.
    #X###X#
    #######
    ###X###
    #######
    #X###X#
    .#####.`,
}, {
  names: ["Bridge", "石桥", "石橋"],
  kinds: 11,
  pars: [70, 50],
  layout: `
    XXXXXXXXXXXX
    ..########..
    ############
    ###X####X###
    ############
    ..########..
    XXXXXXXXXXXX`,
}, {
  names: ["Raked Sand", "枯山水", "枯山水"],
  kinds: 12,
  goal: { is: "time" },
  pars: [135, 90],
  layout: `
    ##############
    #XXX###XXX####
    ##############
    ###XXX###XXX##
    ##############
    #XXX###XXX####
    ##############`,
}, {
  names: ["Four Courts", "四合院", "四合院"],
  kinds: 20,
  pars: [165, 115],
  layout: `
    #####XX#####
    #####XX#####
    ############
    ############
    XX##....##XX
    ############
    ############
    #####XX#####
    #####XX#####`,
}, {
  names: ["Owl", "猫头鹰", "貓頭鷹"],
  kinds: 11,
  goal: { is: "combo", length: 4 },
  pars: [70, 50],
  layout: `
    #......#
    ########
    #X####X#
    ########
    ###XX###
    ########
    .######.
    .#....#.`,
}, {
  names: ["Spiral", "回纹", "回紋"],
  kinds: 9,
  pars: [105, 75],
  layout: `
    ############
    #XXXXXXXXX##
    #X######X###
    #X#XXX##X###
    #X###X######
    #XXXXX##XXX#
    ############
    ############`,
}, {
  names: ["Tortoise Shell", "龟甲", "龜甲"],
  kinds: 13,
  goal: { is: "combo", length: 5 },
  pars: [165, 115],
  layout: `
    ...########...
    .###X####X###.
    ##X########X##
    ####X####X####
    #X####XX####X#
    ####X####X####
    ##X########X##
    .###X####X###.
    ...########...`,
}, {
  names: ["Cascade", "叠石", "疊石"],
  kinds: 19,
  gravity: "down",
  pars: [190, 130],
  layout: `
    ...########...
    ..##########..
    .###X####X###.
    ##############
    ##X###XX###X##
    ##############
    X###X####X###X
    ##############
    ##############`,
}, {
  names: ["Labyrinth", "迷宫", "迷宮"],
  kinds: 15,
  pars: [200, 140],
  layout: `
    ################
    #XXX##X##X##XXX#
    #X############X#
    #X##XX####XX##X#
    ################
    #X##XX####XX##X#
    #X############X#
    #XXX##X##X##XXX#
    ################`,
}];
