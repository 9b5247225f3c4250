// What a host may leave out. Importing these from it by name would stop the UI from starting.
import * as host from "./host.js";
import * as pageVoice from "./voice.js";

export const { backUp, chooseBackup } = host;
export const voice = host.voice ?? pageVoice;
