// Types for the project's few globals, and for browser features that TypeScript does not know.

interface Watchdog {
  /** Whether this is the community pet's page. */
  community: boolean;
  /** The name of a key, lock or cache that belongs to this copy of the site. */
  scoped(name: string): string;
  /** Starts the wait for Python, which ends in `ready` or `fail`. */
  watch(): void;
  ready(): void;
  fail(cause: "browser" | "download" | "insecure" | "mime" | "python" | "storage", detail: string): void;
  /** Covers the page with a message and buttons. */
  notice(title: string, text: string, buttons: Record<string, () => void>, detail?: string): void;
  download(name: string, content: Blob): void;
  /** Resolves to whether Python started. */
  outcome: Promise<boolean>;
}

declare var pypetWatchdog: Watchdog;
declare var pypetShell: object;
declare var pypetCommunity: object;

/** Written at the head of sw.js by the build: each file's SHA-256, by its relative URL. */
declare const RELEASE: {
  id: string;
  files: Record<string, string>;
  /** The smallest brain, if the site has it. */
  starter?: { prompt_version: number; parts: Record<string, string> } | null;
};

interface HTMLCanvasElement {
  /** What last-screen.js painted. Some browsers add noise to pixels that are read back. */
  lastScreen?: ImageData;
}

interface Navigator {
  standalone?: boolean;
  deviceMemory?: number;
  connection?: EventTarget & { type?: string; saveData?: boolean };
  getBattery?(): Promise<EventTarget & { level: number; charging: boolean }>;
}

interface ServiceWorkerRegistration {
  periodicSync?: {
    register(tag: string, options: { minInterval: number }): Promise<void>;
    unregister(tag: string): Promise<void>;
  };
}

interface InstallPromptEvent extends Event {
  prompt(): Promise<{ outcome: string }>;
}

interface WindowEventMap {
  beforeinstallprompt: InstallPromptEvent;
}

interface ServiceWorkerGlobalScopeEventMap {
  periodicsync: ExtendableEvent;
}
