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
  _get_current_frame_count(): number | bigint;
  _simulate_input(player: number, input: number, value: number): void;
}

/** What the emulator calls. */
interface EmulatorHooks {
  /** Comes before each frame, which is skipped if this returns false. */
  preMainLoop(): boolean;
  onAbort(reason: unknown): void;
}

declare function EJS_Runtime(
  settings: EmulatorHooks & {
    noInitialRun: true;
    canvas: HTMLElement;
    parent: HTMLElement;
    wasmBinary: Uint8Array;
  },
): Promise<Emulator>;
