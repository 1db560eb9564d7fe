/** A module of its own, so that the encoders' large tables load with the first save and not at launch. */
export { planSave } from '#engine/files';
