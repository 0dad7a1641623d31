// English for the host's page.
import { count } from "../../../core/wording/plural.ts";

export default {
  scanToPlay: "Scan to play",
  address: "Address",
  playOnThisPc: "Play on this PC",
  devicesN: (devices: number) =>
    devices > 0 ? `${count(devices, "device")} connected` : "No devices connected yet",
  noNetwork: "No network address",
  noNetworkHelp:
    "Connect this PC to Wi-Fi or a cable, and start the game without --host. The QR code then appears here.",
  cannotJoin: "Nobody can connect?",
  joinHelp: [
    "Put the phone on the same Wi-Fi as this PC. Guest Wi-Fi usually keeps devices apart.",
    "Allow Lianliankan through this PC's firewall. On Windows, also set the network to Private.",
    "Turn off any VPN on the phone and on this PC.",
    "If this PC has several addresses, pick another under the QR code.",
    "If all else fails, turn on a phone's hotspot and connect everyone to it, this PC too.",
  ],
  picturesFolder: "Pictures in this folder appear in everyone's picture puzzle:",
  manageRecords: "View or remove records",
  quit: "Quit",
  quitHelp: "The game stops for everyone. Rooms and records come back when you start it again.",
  hasQuit: "The game has stopped",
  hasQuitHelp: "You can close this tab.",
  storeProblems: {
    unwritable: "Records aren't being kept: the data folder can't be written to, or the disk is full.",
    newer: "Records aren't being kept: the data folder is from a newer version, and is left untouched.",
    damaged: "The database was damaged. It has been set aside in the data folder, and a new one started.",
  },
};
