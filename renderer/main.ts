import { createPinia } from 'pinia';
import { createApp } from 'vue';
import './ui/styles/fonts.css';
import './ui/styles/theme.css';
import './ui/styles/base.css';
import './ui/styles/layout.css';
import './ui/styles/controls.css';
import App from './app/App.vue';
import { BRIDGE } from './shell/bridge';
import { createScreenRouter } from './shell/routes';
import BattleScreen from './features/battle/BattleScreen.vue';
import EditorScreen from './features/editor/EditorScreen.vue';
import GauntletScreen from './features/campaign/gauntlet/GauntletScreen.vue';
import HistoryScreen from './features/history/HistoryScreen.vue';
import HomeScreen from './features/home/HomeScreen.vue';
import LadderScreen from './features/campaign/ladder/LadderScreen.vue';
import PracticeScreen from './features/review/PracticeScreen.vue';
import ProblemScreen from './features/files/ProblemScreen.vue';
import ReplayScreen from './features/review/ReplayScreen.vue';
import ReviewScreen from './features/review/ReviewScreen.vue';
import SetupScreen from './features/battle/SetupScreen.vue';
import ClassesScreen from './features/marking/ClassesScreen.vue';
import ClassScreen from './features/marking/ClassScreen.vue';
import StudentScreen from './features/marking/StudentScreen.vue';
import GradingScreen from './features/grading/GradingScreen.vue';

const router = createScreenRouter({
  home: HomeScreen,
  setup: SetupScreen,
  battle: BattleScreen,
  problem: ProblemScreen,
  replay: ReplayScreen,
  review: ReviewScreen,
  history: HistoryScreen,
  ladder: LadderScreen,
  gauntlet: GauntletScreen,
  practice: PracticeScreen,
  editor: EditorScreen,
  grading: GradingScreen,
  classes: ClassesScreen,
  class: ClassScreen,
  student: StudentScreen,
});

createApp(App).provide(BRIDGE, window.riposte).use(createPinia()).use(router).mount('#app');
