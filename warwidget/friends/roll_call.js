// Only a view answers: after an unsaved reload the page has the model, but shows nothing.
function render({ model }) {
  const answer = () => model.send("here");
  model.on("msg:custom", answer);
  return () => model.off("msg:custom", answer);
}
export default { render };
