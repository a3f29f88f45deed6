import { isPageDark as isDark } from "./app/page-theme.js";

export const isPageDark = () => isDark.value;
