import { render } from "preact";
import { course } from "./course.ts";
import { App } from "./views/App.tsx";
import { Projected } from "./views/class/Projected.tsx";

const root = document.getElementById("app")!;
root.replaceChildren();
render(course.projected ? <Projected {...course.projected} /> : <App />, root);
