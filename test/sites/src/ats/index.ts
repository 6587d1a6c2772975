import { ashby } from './ashby.ts';
import { bamboohr } from './bamboohr.ts';
import { breezy } from './breezy.ts';
import { comeet } from './comeet.ts';
import { dayforce } from './dayforce.ts';
import { eightfold } from './eightfold.ts';
import { gem } from './gem.ts';
import { greenhouse } from './greenhouse.ts';
import { icims } from './icims.ts';
import { jazzhr } from './jazzhr.ts';
import { jibe } from './jibe.ts';
import { jobvite } from './jobvite.ts';
import { join } from './join.ts';
import { lever, leverEu } from './lever.ts';
import { manatal } from './manatal.ts';
import { oracle } from './oracle.ts';
import { personio } from './personio.ts';
import { phenom } from './phenom.ts';
import { pinpoint } from './pinpoint.ts';
import { recruitee } from './recruitee.ts';
import { rippling } from './rippling.ts';
import { smartrecruiters } from './smartrecruiters.ts';
import { softgarden } from './softgarden.ts';
import { successfactors, successfactorsClassic } from './successfactors.ts';
import { teamtailor } from './teamtailor.ts';
import { ukg } from './ukg.ts';
import { workable } from './workable.ts';
import { workday } from './workday.ts';

export { makeBoard, type PracticeAts, type PracticeBoard } from './board.ts';

/** By the prefix of their sources' names. For example: `serveProxy(ats.greenhouse.hosts([makeBoard(100)]))`. */
export const ats = {
  ashby,
  bamboohr,
  breezy,
  comeet,
  dayforce,
  eightfold,
  gem,
  greenhouse,
  icims,
  jazzhr,
  jibe,
  jobvite,
  join,
  lever,
  'lever-eu': leverEu,
  manatal,
  oracle,
  personio,
  phenom,
  pinpoint,
  recruitee,
  rippling,
  smartrecruiters,
  softgarden,
  successfactors,
  'successfactors-classic': successfactorsClassic,
  teamtailor,
  ukg,
  workable,
  workday,
};
