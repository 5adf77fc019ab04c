// What each sign adds to the log-odds of an answer. Written by `./run bench sites fit`.
export const SIGN_WEIGHTS = {
  byWords: 3.3,
  inHeadings: 1.5,
  inText: 2,
  nearby: 5.6,
  feedback: 1.1,
  pageLabels: 1.6,
  pointedAt: 1.5,
  endsSentence: 1.9,
  leadsIn: 1.3,
  opensBlock: 1,
  isCode: -2,
  linkShare: -1.7,
  depth: -0.2,
};
