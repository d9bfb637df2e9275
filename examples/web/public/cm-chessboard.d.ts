// The package ships no types.
declare module "cm-chessboard/*";
