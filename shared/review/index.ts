export { describeErrors, isError, LEAST_ERROR, type Grade, type Judgement } from './judgement';
export { isFaultless, type Review } from './review';
