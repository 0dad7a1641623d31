// English for the campaign.

export default {
  roundN: (round: number) => `Round ${round}`,
  roundLockedHelp: "Clear all six rounds of the tier before",
  campaignEnding: "You are a Lianliankan master!",
  campaignEndingText: "All 18 rounds are cleared. No gravity can trouble you now. Thank you for playing.",
  tierHelp: "Six gravities, six minutes each",
  nextRound: "Next round",
  roundLocked: "This round is still locked",
  threeStarsIn: (time: string) => `Clear it within ${time} for three stars.`,
};
