export { describeErrors, isError, LEAST_ERROR, type Judgement } from './judgement';
export { isFaultless, type Review } from './review';
