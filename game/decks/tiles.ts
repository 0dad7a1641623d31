// The names by which decks know the built-in tiles. Stored decks hold them, so a name never changes.

/** In the order of each theme's faces. */
export const TILE_NAMES = {
  animals: names(`
    panda fox whale turtle penguin ladybird butterfly chick bee flamingo tiger frog parrot tropical-fish
    koala crab snail octopus owl black-cat monkey giraffe unicorn jellyfish snake elephant peacock dog
    bat hedgehog lion dolphin horse squirrel cow rooster
  `),
  food: names(`
    strawberry banana grapes broccoli doughnut carrot cupcake watermelon fried-egg burger cherries
    lollipop avocado noodles pizza aubergine bubble-tea pineapple shaved-ice fries chilli rice-ball
    tangerine blueberries sushi pretzel coconut prawn corn chocolate drumstick cheese bento apple
    mooncake popcorn
  `),
  festival: names(`
    lantern kite fireworks drum red-envelope new-year-pine dragon snowman firecracker birthday-cake star
    lotus gift fan carp-streamer moon circus-tent mooncake dumpling carousel-horse tangerine pumpkin
    oil-lamp santa-claus balloon masks christmas-tree jade-rabbit party-popper bow music snowflake
    blossom confetti-ball big-wheel sweet-dumplings umbrella rainbow gem top-hat sailing-boat crown
    football rocket crystal-ball camera trophy teddy-bear key alarm-clock anchor
  `),
  mahjong: names(`
    red-dragon green-dragon white-dragon one-of-dots one-of-bamboo plum-blossom east-wind three-of-dots
    two-of-bamboo one-of-characters winter chrysanthemum spring five-of-dots orchid north-wind
    eight-of-bamboo autumn three-of-bamboo four-of-dots summer-lotus eight-of-characters south-wind
    two-of-dots west-wind nine-of-dots five-of-bamboo six-of-dots four-of-bamboo four-of-characters
    seven-of-dots seven-of-bamboo eight-of-dots three-of-characters six-of-bamboo five-of-characters
  `),
};
export type TileTheme = keyof typeof TILE_NAMES;

/** Where the face of a tile such as `animals/panda` is found. */
export function findTile(tile: string): { theme: TileTheme; index: number } | null {
  for (const theme of Object.keys(TILE_NAMES) as TileTheme[]) {
    const index = tile.startsWith(`${theme}/`) ? TILE_NAMES[theme].indexOf(tile.slice(theme.length + 1)) : -1;
    if (index >= 0) return { theme, index };
  }
  return null;
}

function names(list: string): string[] {
  return list.trim().split(/\s+/);
}
