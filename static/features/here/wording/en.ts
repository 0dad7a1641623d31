// English for several players on one screen.
export default {
  oneScreen: "One screen",
};
