// The results of a series, which a class does without until its last round is over.
import "./rooms.ts";
import "./results_words.ts";

export { ResultsScreen } from "../features/series/results/results_screen.tsx";
export { SeriesEnd } from "../features/series/results/series_end.tsx";
