// English for the gamepads and keys of one screen.
export default {
  touchOrMouse: "Touch or mouse",
  padN: (number: number) => `Gamepad ${number}`,
  keyHalves: { left: "WASD + Space", right: "Arrows + Enter" },
  deviceOfZone: (zone: number) => `Player ${zone} plays with`,
  zoneTaken: (device: string, zone: number) => `${device}: player ${zone}`,
  joinByPad: "Press A on a gamepad to take a seat, and B to give it up",
  joinByKeys: "Space takes a seat for WASD, and Enter for the arrows",
  padUnplugged: "Gamepad unplugged. Press A to come back.",
  padAsleep: "Press A on your gamepad",
  noFreeZone: "Every seat is taken",
  oneBoardByCursor: "Play this board with your gamepad or keys",
};
