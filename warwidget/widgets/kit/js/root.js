// What every widget needs in a page, with or without a table. Its other scripts are put before it.
export default {
  initialize: ({ model }) => mendLostOutputs(model.widget_manager),
  render: holdKeyboard,
};
