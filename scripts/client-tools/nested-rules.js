// A stylelint rule: Safari before 17.2 and Chrome before 120 drop a nested rule that starts with
// an element's name. stylelint's own selector-nested-pattern misses one inside a nested @media.

import stylelint from "stylelint";

const ruleName = "upcard/no-nested-element-name";

const isNested = ({ parent }) => Boolean(parent) && (parent.type === "rule" || isNested(parent));

export default stylelint.createPlugin(ruleName, () => (root, result) => {
  root.walkRules((node) => {
    const bare = node.selectors.find((selector) => /^[a-z]/i.test(selector));
    if (!bare || !isNested(node)) return;
    const message = `Older browsers drop the nested "${bare}": start it with & or :is()`;
    stylelint.utils.report({ ruleName, result, node, message });
  });
});
