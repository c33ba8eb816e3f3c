// package.json says which file this is in each build.
export { edition } from "#edition";
