import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["target", "src-tauri/gen"] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    // The type checker knows each file's globals better.
    rules: { "no-undef": "off" },
  },
);
