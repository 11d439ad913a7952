// Written above service-worker.js by the build.
declare const VERSION: string;
declare const FILES: Record<"core" | "engine" | "extras", Record<string, string>>;
