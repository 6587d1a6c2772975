import type { Board, Provider } from './provider.ts';
import { ashby } from './providers/ashby.ts';
import { bamboohr } from './providers/bamboohr.ts';
import { breezy } from './providers/breezy.ts';
import { comeet } from './providers/comeet.ts';
import { dayforce } from './providers/dayforce.ts';
import { eightfold } from './providers/eightfold.ts';
import { gem } from './providers/gem.ts';
import { greenhouse } from './providers/greenhouse.ts';
import { icims } from './providers/icims.ts';
import { jazzhr } from './providers/jazzhr.ts';
import { jibe } from './providers/jibe.ts';
import { jobvite } from './providers/jobvite.ts';
import { join } from './providers/join.ts';
import { lever } from './providers/lever.ts';
import { manatal } from './providers/manatal.ts';
import { oracle } from './providers/oracle.ts';
import { personio } from './providers/personio.ts';
import { phenom } from './providers/phenom.ts';
import { pinpoint } from './providers/pinpoint.ts';
import { recruitee } from './providers/recruitee.ts';
import { rippling } from './providers/rippling.ts';
import { smartrecruiters } from './providers/smartrecruiters.ts';
import { softgarden } from './providers/softgarden.ts';
import { successfactors } from './providers/successfactors.ts';
import { successfactorsClassic } from './providers/successfactors-classic.ts';
import { teamtailor } from './providers/teamtailor.ts';
import { ukg } from './providers/ukg.ts';
import { workable } from './providers/workable.ts';
import { workday } from './providers/workday.ts';

export const PROVIDERS: readonly Provider[] = [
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
  successfactorsClassic,
  teamtailor,
  ukg,
  workable,
  workday,
];

export function providerOf({ provider: id }: Pick<Board, 'provider'>): Provider {
  const provider = PROVIDERS.find((known) => known.id === id);
  if (!provider) throw new Error(`This release has no provider named "${id}". Upgrade jobfleet to read the board.`);
  return provider;
}
