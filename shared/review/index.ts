export { describeErrors, isError, LEAST_ERROR, luckOf, type Grade, type Judgement } from './judgement';
export { isFaultless, type Review } from './review';
