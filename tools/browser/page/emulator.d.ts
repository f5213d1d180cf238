/** What the page uses of EmulatorJS's build of RetroArch, with PCSX-ReARMed inside it. */
interface Emulator {
  FS: {
    mkdirTree(path: string): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    unlink(path: string): void;
    writeFile(path: string, contents: Uint8Array | string): void;
  };
  callMain(commandLine: string[]): void;
  resumeMainLoop(): void;
  /** Writes the memory card to its file. */
  _cmd_savefiles(): void;
  _simulate_input(player: number, input: number, value: number): void;
}

declare function EJS_Runtime(settings: {
  noInitialRun: true;
  canvas: HTMLElement;
  parent: HTMLElement;
  locateFile(): string;
  onAbort(reason: unknown): void;
}): Promise<Emulator>;
