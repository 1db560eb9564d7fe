import { createPinia } from 'pinia';
import { createApp } from 'vue';
import './styles/fonts.css';
import './styles/theme.css';
import './styles/base.css';
import './styles/controls.css';
import App from './App.vue';
import { BRIDGE } from './bridge';
import { createScreenRouter } from './routes';
import BattleScreen from './screens/BattleScreen.vue';
import EditorScreen from './screens/EditorScreen.vue';
import GauntletScreen from './screens/GauntletScreen.vue';
import HistoryScreen from './screens/HistoryScreen.vue';
import HomeScreen from './screens/HomeScreen.vue';
import LadderScreen from './screens/LadderScreen.vue';
import PracticeScreen from './screens/PracticeScreen.vue';
import ProblemScreen from './screens/ProblemScreen.vue';
import ReplayScreen from './screens/ReplayScreen.vue';
import ReviewScreen from './screens/ReviewScreen.vue';
import SetupScreen from './screens/SetupScreen.vue';
import TestScreen from './screens/TestScreen.vue';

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
  test: TestScreen,
});

createApp(App).provide(BRIDGE, window.riposte).use(createPinia()).use(router).mount('#app');
