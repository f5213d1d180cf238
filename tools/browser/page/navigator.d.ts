/** The Keyboard Map API, which TypeScript leaves out since only Chromium has it. */
interface Navigator {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}
