import type { Data } from "../../common/data.ts";

export const setDragData = (event: DragEvent, data: Data): void =>
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
