// The things to see that a newcomer is offered.

export interface Showpiece {
  title: string;
  /** Where a press on it leads. */
  link: string;
  /** The link to the small board in its picture. */
  picture: string;
  /** The generations of that board that the picture loops through. */
  loop: [first: number, last: number];
  isFullScreen?: boolean;
  isLesson?: boolean;
}

const GLOWING = "wrap=true&theme=tank&shading=glow&grid=false&density=0.3";
const SMALL_TOWN = "world=outbreak&width=11&height=7&wrap=true&dead_radius=1&rehab_radius=0";

export const SHOWPIECES: Showpiece[] = [
  {
    title: "Fish tank",
    link: `${GLOWING}&width=128&height=72&speed=15`,
    picture: `${GLOWING}&width=32&height=20`,
    loop: [10, 130],
    isFullScreen: true,
  },
  {
    title: "Zombies",
    link: "world=outbreak&speed=5",
    picture: `${SMALL_TOWN}&spawn=0.2&bite=0.1&seed=4868&theme=tank&grid=false`,
    loop: [8, 24],
  },
  {
    title: "Glider gun",
    link: "pattern=gosper-glider-gun&shading=glow&speed=20",
    picture: "pattern=gosper-glider-gun&width=40&height=25&theme=blueprint&grid=false",
    loop: [30, 59],
  },
  {
    title: "Mandala",
    link: "world=mandala&preset=rose-window",
    picture: "world=mandala&preset=rose-window&width=41",
    loop: [40, 160],
  },
  {
    title: "Forest fire",
    link: "world=workshop&cover=0.63&speed=20",
    picture: "world=workshop&width=40&height=25&cover=0.75&grid=false",
    loop: [14, 50],
  },
  {
    title: "Puzzles",
    link: "lesson=puzzles",
    picture: "pattern=glider&width=8&height=5&wrap=true",
    loop: [0, 159],
    isLesson: true,
  },
];
