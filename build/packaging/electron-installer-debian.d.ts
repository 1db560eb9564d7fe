/** The package ships no types; these are the parts in use. */
declare module 'electron-installer-debian' {
  export class Installer {
    constructor(options: object);
    readonly stagingDir: string;
    generateDefaults(): Promise<void>;
    generateOptions(): void;
    createStagingDir(): Promise<void>;
    createContents(): Promise<void>;
    createPackage(): Promise<void>;
    movePackage(): Promise<void>;
  }
}
