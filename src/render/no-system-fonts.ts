// Read when @napi-rs/canvas loads, so this is imported first. We use only bundled fonts, and indexing the
// machine's own would cost start-up time and memory.
process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';
