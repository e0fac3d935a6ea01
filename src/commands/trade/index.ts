export const TRADE_COMMANDS = {};
