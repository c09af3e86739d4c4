// In place of the libraries for sliders and for labels in HTML, which are a third of the whole.
export default () => {
  throw new Error("The page leaves this library out: see website/widgets/package.json.");
};
