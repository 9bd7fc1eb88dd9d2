import { defineConfig } from "@playwright/test";
import main from "../../playwright.config";

export default defineConfig({
  use: { ...main.use, viewport: { width: 1440, height: 860 } },
  outputDir: "../../test-results",
});
