import type { StackedBarChart, SheetDescription } from "../report/description";
import { AXIS_IDS, axisHeadXml, dataXml, seriesHeadXml, shapeXml } from "./chart-elements";
import { element, setting } from "./xml";

/** As a percentage of a bar's thickness. */
const GAP_BETWEEN_BARS = 60;
/** Around the bars, with room for the scale below and for half of its last figure. */
const [ROWS_ABOVE, ROWS_BELOW, RIGHT_MARGIN] = [0.2, 1.6, 0.03];

/** The content of the plot area. */
export function stackedBarXml(chart: StackedBarChart, sheets: SheetDescription[]): string {
  const series = chart.series.map(({ name, values, color }, index) =>
    element(
      "c:ser",
      {},
      seriesHeadXml(name, index),
      shapeXml(color, null),
      setting("c:invertIfNegative", 0),
      element("c:cat", {}, dataXml("str", chart.categories, sheets)),
      element("c:val", {}, dataXml("num", values, sheets)),
    ),
  );
  const bars = element(
    "c:barChart",
    {},
    setting("c:barDir", "bar"),
    setting("c:grouping", "stacked"),
    setting("c:varyColors", 0),
    ...series,
    setting("c:gapWidth", GAP_BETWEEN_BARS),
    setting("c:overlap", 100),
    setting("c:axId", AXIS_IDS.first),
    setting("c:axId", AXIS_IDS.second),
  );
  const categoryAxis = element(
    "c:catAx",
    {},
    axisHeadXml({
      id: AXIS_IDS.first,
      crossId: AXIS_IDS.second,
      position: "l",
      isReversed: true,
      crosses: "autoZero",
    }),
    setting("c:auto", 0),
    // Otherwise Excel drops labels when they are close together.
    setting("c:tickLblSkip", 1),
    setting("c:noMultiLvlLbl", 1),
  );
  const valueAxis = element(
    "c:valAx",
    {},
    axisHeadXml({
      id: AXIS_IDS.second,
      crossId: AXIS_IDS.first,
      position: "b",
      min: 0,
      hasGridlines: true,
      numberFormat: chart.numberFormat,
      // The categories run downwards, so the last one is at the foot.
      crosses: "max",
    }),
    setting("c:crossBetween", "between"),
  );
  return layoutXml(chart) + bars + categoryAxis + valueAxis;
}

function layoutXml({ labelShare, area }: StackedBarChart): string {
  if (labelShare === undefined) return "<c:layout/>";
  const row = 1 / area.rowCount;
  const manual = element(
    "c:manualLayout",
    {},
    setting("c:layoutTarget", "inner"),
    setting("c:xMode", "edge"),
    setting("c:yMode", "edge"),
    setting("c:x", labelShare),
    setting("c:y", ROWS_ABOVE * row),
    setting("c:w", 1 - labelShare - RIGHT_MARGIN),
    setting("c:h", 1 - (ROWS_ABOVE + ROWS_BELOW) * row),
  );
  return element("c:layout", {}, manual);
}
